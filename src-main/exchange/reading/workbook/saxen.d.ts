/** The part of saxen in use. It ships no types. */
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      handle: (name: string, attributes: () => Partial<Record<string, string>>) => void,
    ): this
    on(event: 'closeTag' | 'text' | 'cdata', handle: (value: string) => void): this
    /** These two throw on XML that is not well formed. */
    write(xml: string): this
    end(): void
  }
}
