import type { DeliveryFile } from "@dre/core/plugin";

/** A way to put files in a workspace. Each step makes one try. */
export interface Area {
  makeFolders(path: string): Promise<void>;
  /** Returns false when `replace` is off and the path is taken. */
  put(file: DeliveryFile, path: string, replace: boolean): Promise<boolean>;
  /** Whether `path` has the file's bytes. */
  holds(path: string, file: DeliveryFile): Promise<boolean>;
}
