/** In a file of its own, so that a bundle which is run as a script can hand in its host's `import()`. */
export const importModule = (url: string): Promise<{ default?: unknown }> => import(url);
