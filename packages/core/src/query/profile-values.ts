// `connection`, `destination` and `profile()` in templates.
import {
  Dict,
  dataText,
  defineFunction,
  fail,
  isText,
  JinjaObject,
  plain,
  stringArgument,
  type Value,
} from "@dre/jinja";
import { isRecord } from "../config/json.js";
import type { ProfileEntry, Role } from "../config/profile-entry.js";
import { failure } from "../errors/diagnostics.js";
import type { Schema } from "../plugin/schema.js";
import type { Endpoints } from "./endpoints.js";

function valueOf(data: unknown): Value {
  if (Array.isArray(data)) return data.map(valueOf);
  if (isRecord(data)) return new Dict(Object.entries(data).map(([key, item]) => [key, valueOf(item)]));
  if (typeof data === "string") return dataText(data);
  return Number.isInteger(data) ? BigInt(data as number) : (data as Value);
}

class ProfileValue extends JinjaObject {
  readonly typeName = "profile";

  constructor(
    private readonly entry: ProfileEntry,
    private readonly fields: Schema<unknown> | undefined,
  ) {
    super();
  }

  override item(key: Value): Value | undefined {
    const { entry } = this;
    const name = isText(key) ? plain(key) : "";
    if (name === "name" || name === "type" || name === "target") return entry[name];
    if (name === "profile") return entry.name;
    if (!entry.keys.includes(name)) return undefined;
    if (entry.isSecret(name, this.fields))
      fail(`\`${name}\` of the ${entry.role} "${entry.name}" is secret, so templates cannot read it.`);
    const value = entry.field(name);
    return value === undefined ? undefined : valueOf(value);
  }

  override attributeNames(): string[] {
    return [
      ...new Set([
        "name",
        "profile",
        "type",
        "target",
        ...this.entry.keys.filter((key) => !this.entry.isSecret(key, this.fields)),
      ]),
    ];
  }

  override sequence(): string[] {
    return this.attributeNames();
  }

  override entries(): [Value, Value][] {
    return this.attributeNames().map((name) => [name, this.item(name) ?? null]);
  }
}

export async function profileValue(endpoints: Endpoints, role: Role, name: string): Promise<Value> {
  const entry = endpoints.profiles.entry(role, name);
  // A profile that is only read here needs no plugin; its field names then decide what is secret.
  const plugin = await endpoints.pluginOf(role, entry).catch(() => undefined);
  return new ProfileValue(entry, plugin?.fields);
}

export function profileFunction(endpoints: Endpoints): Value {
  return defineFunction("profile", ["name", "role?"], ([nameValue, roleValue = null]) => {
    const name = stringArgument(nameValue, "The profile's name");
    const wanted = roleValue === null ? undefined : stringArgument(roleValue, "role");
    if (wanted === "source")
      throw failure(
        "removed-template-name",
        "role='source' is no longer available.",
        undefined,
        "Use role='connection'.",
      );
    if (wanted !== undefined && wanted !== "connection" && wanted !== "destination")
      fail("role must be 'connection' or 'destination'.");
    const roles = (["connection", "destination"] as const).filter((role) => endpoints.profiles.has(role, name));
    if (wanted === undefined && roles.length > 1)
      fail(`"${name}" is both a connection and a destination. Add role='connection' or role='destination'.`);
    return profileValue(endpoints, wanted ?? roles[0] ?? "connection", name);
  });
}
