export const SPREADSHEET_FILE = /\.(csv|tsv|xlsx|ods)$/i;
export const WORKBOOK_FILE = /\.(xlsx|ods)$/i;
export const JSON_FILE = /\.json$/i;
export const YAML_FILE = /\.ya?ml$/i;
