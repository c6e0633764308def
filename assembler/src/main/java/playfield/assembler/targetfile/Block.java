package playfield.assembler.targetfile;

import playfield.assembler.result.Bytes;

/** Bytes at consecutive target addresses, which have up to 32 bits. */
public record Block(long address, Bytes bytes) {
    /** The address just past the last byte. */
    public long end() {
        return address + bytes.size();
    }
}
