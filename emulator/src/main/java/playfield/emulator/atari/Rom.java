package playfield.emulator.atari;

/** The contents of a ROM, which never change. */
public final class Rom {
    private final byte[] bytes;

    public Rom(byte[] bytes) {
        this.bytes = bytes.clone();
    }

    byte[] bytes() {
        return bytes;
    }

    void requireSize(int size, String what) {
        if (bytes.length != size) {
            throw new IllegalArgumentException(what + " has " + size + " bytes, but this one has " + bytes.length);
        }
    }
}
