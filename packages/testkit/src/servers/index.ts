export * from "./certificate.js";
export * from "./http.js";
export * from "./minio.js";
export * from "./openssh.js";
export * from "./process.js";
export * from "./proxy.js";
export * from "./vsftpd.js";
