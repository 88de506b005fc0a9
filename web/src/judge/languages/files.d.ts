/** Made by web/plugins/language-files.ts. The last part of the name is a language's folder. */
declare module 'virtual:language-files/*' {
  const files: import('../run/sandbox.ts').SiteFiles;
  export default files;
}
