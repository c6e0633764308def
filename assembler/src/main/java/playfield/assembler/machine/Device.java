package playfield.assembler.machine;

import playfield.assembler.source.Span;

/**
 * A memory for data with addresses of its own, which are not the CPU's: an EEPROM, or a store of two-byte words.
 *
 * @param width the bytes at one address
 */
public record Device(String name, Range range, int width, Span span) {}
