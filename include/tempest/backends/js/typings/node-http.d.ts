export declare function hasNodeClient(): boolean;
export declare function sendByNode({ url, method, body, mimeType, milliseconds }: import("./http.js").HttpRequest): Promise<import("./http.js").HttpReply>;
