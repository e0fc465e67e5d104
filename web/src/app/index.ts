export * from "./export";
export * from "./LanguagePicker";
export * from "./memory";
export * from "./openTable";
export * from "./router";
