/** @type {import("next").NextConfig} */
export default {
  serverExternalPackages: ["better-sqlite3", "node-llama-cpp"],
  poweredByHeader: false,
  // A case file may have 5 MB.
  experimental: { serverActions: { bodySizeLimit: "6mb" } },
};
