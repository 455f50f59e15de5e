/** A catalogue of src/hukum/locales, by its name. See build/catalogues.ts. */
declare module "words:*";
