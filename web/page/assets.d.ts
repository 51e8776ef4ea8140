// Vite turns an import of such a file into its address.
declare module "*?url" {
  const url: string;
  export default url;
}
