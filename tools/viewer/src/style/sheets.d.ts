// The bundler turns these into the style sheet.
declare module "*.css";
