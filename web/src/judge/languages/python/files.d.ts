/** Made by web/plugins/pyodide.ts. */
declare module 'virtual:pyodide' {
  const files: { folder: string; sizes: Record<string, number> };
  export default files;
}
