/**
 * Makes an id of 128 random bits. `crypto.randomUUID` would be shorter, but browsers do not offer
 * it over plain HTTP, and that is how friends on a home network open the page.
 */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
