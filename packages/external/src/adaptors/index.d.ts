// The build writes the texts of serve.py and serve.R under these names.
export declare const python: string;
export declare const r: string;
