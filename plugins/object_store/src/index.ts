import { definePlugin } from "@dre/core/plugin";
import { azureFields } from "./azure/fields.js";
import { objectDestination } from "./destination.js";
import { gcsFields } from "./gcs/fields.js";
import { s3Fields } from "./s3/fields.js";

// Each vendor's SDK loads only when its store is opened.

export const s3 = objectDestination({
  name: "s3",
  scheme: "s3",
  bucketField: "bucket",
  fields: s3Fields,
  connect: async (fields, host) => (await import("./s3/store.js")).connectS3(fields, host),
});

export const gcs = objectDestination({
  name: "gcs",
  scheme: "gs",
  bucketField: "bucket",
  fields: gcsFields,
  connect: async (fields, host) => (await import("./gcs/store.js")).connectGcs(fields, host),
});

export const azureBlob = objectDestination({
  name: "azure_blob",
  scheme: "az",
  bucketField: "container",
  fields: azureFields,
  connect: async (fields, host) => (await import("./azure/store.js")).connectAzure(fields, host),
});

export default definePlugin({ destinations: [s3, gcs, azureBlob] });
