package playfield.emulator.bus;

/** The addresses before whose instructions the machine must be asked. Each kind of mark is a bit. */
public final class Marks {
    private final byte[] kinds = new byte[0x10000];
    private final int[] countByPage = new int[0x100];

    public boolean has(int address, int kind) {
        return (kinds[address] & kind) != 0;
    }

    public void set(int address, int kind, boolean marked) {
        if (has(address, kind) != marked) {
            kinds[address] ^= (byte) kind;
            countByPage[address >> 8] += marked ? 1 : -1;
        }
    }

    public void clear(int kind) {
        for (int address = 0; address < kinds.length; address++) {
            set(address, kind, false);
        }
    }

    boolean any(int address) {
        return kinds[address] != 0;
    }

    boolean anyInPageOf(int address) {
        return countByPage[address >> 8] != 0;
    }
}
