package playfield.assembler.result;

/**
 * A file that a build gives.
 *
 * @param name a name to suggest for it, such as {@code tick.xex}
 */
public record OutputFile(String name, Bytes bytes) {}
