import { asUnsettled, type DeliveryFile, type DreError, messageOf, systemCodeOf } from "@dre/core/plugin";

/** The metadata entry that names the delivery that wrote an object. Azure allows no dash in it. */
export const DELIVERY_TAG = "dredelivery";

export interface ObjectName {
  readonly bucket: string;
  readonly key: string;
}

export interface Upload extends ObjectName {
  readonly file: DeliveryFile;
  readonly deliveryId: string;
  readonly replace: boolean;
}

/** The steps that differ between vendors. Each makes one try, and fails with a DreError. */
export interface ObjectStore {
  /** The object appears whole or not at all. Returns false when `replace` is off and the key is taken. */
  put(upload: Upload): Promise<boolean>;
  /** The object's `DELIVERY_TAG`. */
  deliveryOf(object: ObjectName): Promise<string | undefined>;
  signedLink(object: ObjectName, lifetimeMs: number): Promise<string>;
  close(): Promise<void>;
}

/** The failure of the request that makes an object appear. Unless it never left, the object may be there. */
export function commitFailure(failure: DreError): DreError {
  const { kind } = failure.details;
  const neverLeft =
    /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH)$/.test(systemCodeOf(failure.cause) ?? "") ||
    /no connection within|certificate/.test(messageOf(failure));
  return (kind === "connection" && !neverLeft) || kind === "cancelled" ? asUnsettled(failure) : failure;
}
