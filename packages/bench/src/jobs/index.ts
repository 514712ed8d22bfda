import type { Job } from "../job.js";
import { csv, fixedWidth, parquet } from "./copy.js";
import { mysql, postgres } from "./databases.js";
import { smallDeliveries, upload } from "./delivery.js";
import { featureGrowth } from "./features.js";
import { largeProject, schedules } from "./large-project.js";
import { memory } from "./memory.js";
import { perRow } from "./per-row.js";
import { smallReport, version } from "./startup.js";
import { statements } from "./statements.js";
import { template } from "./template.js";
import { warehouses } from "./warehouses.js";
import { styledXlsx, xlsx } from "./xlsx.js";

/** By the name that picks each on the command line, in the order of a full run. */
export const jobs: Record<string, Job> = {
  version,
  small: smallReport,
  project: largeProject,
  schedules,
  per_row: perRow,
  features: featureGrowth,
  csv,
  fixed_width: fixedWidth,
  parquet,
  postgres,
  mysql,
  warehouses,
  template,
  memory,
  xlsx,
  xlsx_styled: styledXlsx,
  statements,
  upload,
  deliveries: smallDeliveries,
};
