package playfield.assembler.compress;

import playfield.assembler.result.Bytes;

/**
 * Bytes in some {@link Format}.
 *
 * @param lead the most by which a decoder's writing gets ahead of its reading. To be decoded in place, the bytes start
 *     at least so far after the destination
 */
public record Encoded(Bytes bytes, int lead) {}
