import {
  asUnconfirmed,
  cancellation,
  claimPath,
  type Delivery,
  DreError,
  defineDestination,
  type Host,
  ifExistsOption,
  parseDuration,
  type Receipt,
  type Schema,
} from "@dre/core/plugin";
import * as z from "zod";
import type { ObjectName, ObjectStore } from "./store.js";

const DAY_MS = 86_400_000;
const LONGEST_LINK_MS = 7 * DAY_MS;

const linkLifetime = z.union([z.string(), z.number()]).transform((value, context) => {
  const days = /^(\d+) *d$/.exec(String(value))?.[1];
  const milliseconds = days ? Number(days) * DAY_MS : (parseDuration(value) ?? 0);
  if (milliseconds < 1000 || milliseconds > LONGEST_LINK_MS)
    context.addIssue("must be a duration from 1s to 7d, such as 48h");
  return milliseconds;
});

const options = z.strictObject({
  if_exists: ifExistsOption(),
  link_expires: linkLifetime
    .optional()
    .describe("Makes `outputs.<name>.url` a download link that lasts this long, at most `7d`."),
});

interface Vendor<Fields, BucketField extends string> {
  readonly name: string;
  readonly scheme: string;
  /** The field that names the default bucket, and the vendor's word for one. */
  readonly bucketField: BucketField;
  readonly fields: Schema<Fields>;
  connect(fields: Fields, host: Host): Promise<ObjectStore>;
}

export function objectDestination<BucketField extends string, Fields extends { [_ in BucketField]?: string }>(
  vendor: Vendor<Fields, BucketField>,
) {
  const { name, scheme, bucketField } = vendor;

  function objectAt(path: string, defaultBucket: string | undefined): ObjectName {
    const [, ownScheme = scheme, bucket = defaultBucket, key = ""] = /^(?:(\w+):\/\/([^/]*)\/?)?(.*)$/s.exec(path)!;
    const invalid = (problem: string, hint: string) =>
      new DreError(`The path ${path} ${problem}.`, { kind: "config", hint });
    const forms = `Write it as ${scheme}://<${bucketField}>/<key>, or as a key with \`${bucketField}\` set in the profile.`;
    if (ownScheme !== scheme || !key) throw invalid(`is not a path of ${name}`, forms);
    if (!bucket || !/^[\w$.-]+$/.test(bucket)) throw invalid(`names no valid ${bucketField}`, forms);
    // URLs collapse these, which would move the object, even to another bucket.
    if (/(^|\/)\.\.?(\/|$)/.test(key))
      throw invalid("has a `.` or `..` folder", "Object stores have no such folders: remove it.");
    return { bucket, key };
  }

  async function deliver(
    store: ObjectStore,
    object: ObjectName,
    delivery: Delivery<z.output<typeof options>>,
  ): Promise<Receipt> {
    const { id, repeated, files, options } = delivery;
    const prefix = `${scheme}://${object.bucket}/`;
    const at = (location: string) => ({ bucket: object.bucket, key: location.slice(prefix.length) });
    const link = async (target: ObjectName) =>
      options.link_expires ? store.signedLink(target, options.link_expires) : undefined;
    const put = (location: string, replace: boolean) =>
      store.put({ ...at(location), file: files[0]!, deliveryId: id, replace });
    const isOurs = async (location: string) =>
      repeated &&
      id === (await store.deliveryOf(at(location)).catch((failure: DreError) => Promise.reject(unknownOwner(failure))));

    // Credentials that cannot sign fail the delivery before it has happened, not after.
    await link(object);
    const location = await claimPath(name, prefix + object.key, options.if_exists, put, isOurs);
    return { location, url: await link(at(location)) };
  }

  return defineDestination({
    name,
    fields: vendor.fields,
    options,
    files: "each",
    async open(fields, host) {
      const store = await vendor.connect(fields, host);
      return {
        async deliver(delivery) {
          if (host.signal.aborted) throw cancellation();
          return deliver(store, objectAt(delivery.path, fields[bucketField]), delivery);
        },
        close: () => store.close(),
      };
    },
  });
}

/** An account that may only write cannot find out whether its last try took the name. */
function unknownOwner(failure: DreError): DreError {
  return failure.details.retryable ? failure : asUnconfirmed(failure);
}
