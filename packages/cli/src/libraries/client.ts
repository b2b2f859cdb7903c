// `reins/client`. A git URL installs only the package `reins`, so that also offers what a worker imports.
export * from "@reins/client";
