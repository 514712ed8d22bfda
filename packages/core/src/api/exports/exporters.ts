export { airflow } from "./airflow.js";
export { crontab } from "./crontab.js";
export { github } from "./github.js";
export { kubernetes } from "./kubernetes.js";
export { ticksOf } from "./ticks.js";
