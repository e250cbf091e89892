/** @type {import("next").NextConfig} */
export default {
  serverExternalPackages: ["better-sqlite3", "node-llama-cpp"],
  poweredByHeader: false,
  experimental: {
    // A case file may have 5 MB.
    serverActions: { bodySizeLimit: "6mb" },
    // Loading every page at the start holds up the first one.
    preloadEntriesOnStart: false,
  },
};
