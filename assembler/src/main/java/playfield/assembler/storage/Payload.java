package playfield.assembler.storage;

import playfield.assembler.compress.Format;
import playfield.assembler.model.Section;

/**
 * A Section's bytes as they wait in storage: their length as a word, then the bytes in their format.
 *
 * @param destination where the first of them is loaded
 */
public record Payload(Section section, Format format, int destination, int position, int size) {}
