import { PromiseBuilder } from "./turns.js";
export type HttpRequest = {
    url: string;
    method: string;
    body: string | null;
    mimeType: string | null;
    milliseconds: number;
};
export type HttpReply = {
    status: number;
    contentType: string | null;
    headers: string;
    content: Uint8Array;
};
export type HttpClient = (request: HttpRequest, reply: PromiseBuilder<HttpReply>) => void;
export declare function httpBody(reply: HttpReply): string | null;
export declare function httpBytes(reply: HttpReply): string;
export declare function fetchReply(request: HttpRequest): Promise<HttpReply>;
export declare function setHttpClient(replacement: HttpClient): void;
export declare function httpSend(url: string, method: string, body: string | null, mimeType: string | null, milliseconds: number): Promise<HttpReply>;
