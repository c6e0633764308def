package playfield.assembler.kimklone;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.cpu.Access;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;

/** The KimKlone's instructions for its IP and W registers. */
public final class KimKloneTable {
    public static final String NAME = "kimklone";
    public static final Cpu CPU = Cpus.extended65sc02(NAME, new KimKloneTable().opcodes);

    private final List<Opcode> opcodes = new ArrayList<>();

    private KimKloneTable() {
        add("sinc", 0x02, Mode.PADDED, 2, Access.NONE, "", "Add one to IP");
        add("dinc", 0x22, Mode.PADDED, 2, Access.NONE, "", "Add two to IP");
        add("next", 0x3B, Mode.THREADED, 9, Access.NONE, "", "Load W from (IP), add two to IP, and jump through W");
        add("plyipl", 0x1B, Mode.IMPLIED, 4, Access.NONE, "NZ", "Pull Y, and make it the low byte of the next IP");
        add("plyiph", 0x2B, Mode.IMPLIED, 4, Access.NONE, "NZ", "Pull Y, and load IP with it as the high byte");
        add("ldaw", 0xCB, Mode.INDEXED_INDIRECT, 6, Access.READ, "NZ", "Load A, and leave the pointer in W");
        add("staw", 0xDB, Mode.INDEXED_INDIRECT, 6, Access.WRITE, "", "Store A, and leave the pointer in W");
    }

    private void add(String name, int code, Mode mode, int cycles, Access access, String flags, String description) {
        int number = Cpus.WDC_65SC02.mnemonics().size() + opcodes.size();
        // Like a return, `next` goes to an address that the code does not name.
        Flow flow = mode == Mode.THREADED ? Flow.RETURN : Flow.NEXT;
        var mnemonic = new Mnemonic(number, name, flow, access, flags, description, false, null);
        opcodes.add(new Opcode(code, mnemonic, mode, cycles, false));
    }
}
