package playfield.assembler.cosmac;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.cpu.OperandShape;

/** The RCA 1802. Its cycles are machine cycles, of eight clocks each. */
public final class Rca1802 implements Cpu {
    public static final String NAME = "1802";
    public static final Rca1802 CPU = new Rca1802();

    private final List<List<Opcode>> byMnemonic = Rca1802Table.read();
    private final List<Mnemonic> mnemonics;
    private final Map<String, Mnemonic> byName = new HashMap<>();
    private final Map<String, Integer> registers = new HashMap<>();
    private final @Nullable Opcode[] byCode = new Opcode[256];

    private Rca1802() {
        List<Mnemonic> all = new ArrayList<>();
        for (List<Opcode> opcodes : byMnemonic) {
            all.add(opcodes.get(0).mnemonic());
            for (Opcode opcode : opcodes) {
                byName.put(opcode.mnemonic().name(), opcode.mnemonic());
                if (byCode[opcode.code()] == null) {
                    byCode[opcode.code()] = opcode;
                }
            }
        }
        mnemonics = List.copyOf(all);
        for (int number = 0; number < 16; number++) {
            registers.put("r" + number, number);
            registers.put("r" + Integer.toHexString(number), number);
        }
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Mnemonic> mnemonics() {
        return mnemonics;
    }

    @Override
    public @Nullable Mnemonic mnemonic(String name) {
        return byName.get(name);
    }

    @Override
    public List<Opcode> opcodes(Mnemonic mnemonic) {
        return byMnemonic.get(mnemonic.number());
    }

    @Override
    public @Nullable Opcode select(Mnemonic mnemonic, OperandShape shape, boolean zeroPage) {
        Opcode first = opcodes(mnemonic).get(0);
        return first.mode().shape() == shape ? first : null;
    }

    @Override
    public @Nullable OperandShape impliedShape(Mnemonic mnemonic) {
        OperandShape shape = opcodes(mnemonic).get(0).mode().shape();
        return shape == OperandShape.NONE ? null : shape;
    }

    @Override
    public int registerNumber(String name) {
        return registers.getOrDefault(name.toLowerCase(Locale.ROOT), -1);
    }

    @Override
    public @Nullable Opcode decode(int code) {
        return byCode[code & 0xFF];
    }

    @Override
    public void writeWord(int value, byte[] into, int at) {
        into[at] = (byte) (value >> 8);
        into[at + 1] = (byte) value;
    }

    @Override
    public void write(Opcode opcode, int operand, byte[] into, int at) {
        into[at] = (byte) opcode.code();
        if (opcode.mode() == Mode.HIGH_FIRST) {
            writeWord(operand, into, at + 1);
        } else if (opcode.size() > 1) {
            into[at + 1] = (byte) operand;
        }
    }

    @Override
    public Cycles cycles(Opcode opcode, int address, int operand) {
        return Cycles.between(opcode.cycles(), opcode.cycles(), false);
    }

    @Override
    public boolean misreadsPointer(Opcode opcode, long address) {
        return false;
    }

    @Override
    public boolean hasDispatch() {
        return false;
    }

    @Override
    public DispatchForm dispatch(int targetCount) {
        throw only6502();
    }

    @Override
    public boolean branchReaches(long distance) {
        throw only6502();
    }

    @Override
    public int longJumpSize(Mnemonic jump) {
        throw only6502();
    }

    @Override
    public void writeLongJump(Mnemonic jump, int target, byte[] into, int at) {
        throw only6502();
    }

    @Override
    public Cycles longJumpCycles(Mnemonic jump, int address) {
        throw only6502();
    }

    private static IllegalStateException only6502() {
        return new IllegalStateException("the 1802 has no relative branch, Jcc or dispatch to ask about");
    }

    @Override
    public String toString() {
        return NAME;
    }
}
