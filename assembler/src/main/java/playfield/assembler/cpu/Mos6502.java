package playfield.assembler.cpu;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A processor of the 6502 family. */
final class Mos6502 implements Cpu {
    private static final int JMP = 0x4C;
    private static final int JMP_SIZE = 3;
    private static final int JMP_CYCLES = 3;
    private static final int BRANCH_SIZE = 2;
    private static final int BRANCH_CYCLES = 2;
    private static final int OPPOSITE_CONDITION = 0x20;
    private static final int MAX_WORD_TABLE = 128;
    private static final int SHAPES = OperandShape.values().length;

    private final String name;
    private final boolean cmos;
    private final @Nullable Opcode[] byCode = new Opcode[256];
    private final List<List<Opcode>> byMnemonic = new ArrayList<>();

    private final Map<String, Mnemonic> byName = new LinkedHashMap<>(Mos6502Mnemonics.BY_NAME);
    private final List<Mnemonic> mnemonics;
    private final @Nullable Opcode[] byForm;

    Mos6502(String name, Mos6502Table.Variant variant, List<Opcode> added) {
        this.name = name;
        this.cmos = variant == Mos6502Table.Variant.CMOS;
        List<Opcode> opcodes = new ArrayList<>(Mos6502Table.of(variant));
        for (Opcode opcode : added) {
            opcodes.add(opcode);
            byName.put(opcode.mnemonic().name(), opcode.mnemonic());
        }
        mnemonics = added.isEmpty() ? Mos6502Mnemonics.ALL : List.copyOf(byName.values());
        for (Mnemonic mnemonic : mnemonics) {
            Mnemonic branch = mnemonic.shortForm();
            byMnemonic.add(branch == null ? new ArrayList<>() : byMnemonic.get(branch.number()));
        }
        for (Opcode opcode : opcodes) {
            byCode[opcode.code()] = opcode;
            byMnemonic.get(opcode.mnemonic().number()).add(opcode);
        }
        byForm = new Opcode[mnemonics.size() * SHAPES * 2];
        for (Mnemonic mnemonic : mnemonics) {
            List<Opcode> forms = byMnemonic.get(mnemonic.number());
            // The tables list a zero-page form ahead of its absolute one.
            for (int i = forms.size() - 1; i >= 0; i--) {
                Mode mode = forms.get(i).mode();
                byForm[form(mnemonic, mode.shape(), true)] = forms.get(i);
                byForm[form(mnemonic, mode.shape(), mode.isZeroPage())] = forms.get(i);
            }
        }
    }

    @SuppressWarnings("EnumOrdinal") // The table lasts only as long as the process.
    private static int form(Mnemonic mnemonic, OperandShape shape, boolean zeroPage) {
        return (mnemonic.number() * SHAPES + shape.ordinal()) * 2 + (zeroPage ? 1 : 0);
    }

    @Override
    public String name() {
        return name;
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
        return Collections.unmodifiableList(byMnemonic.get(mnemonic.number()));
    }

    @Override
    public @Nullable Opcode select(Mnemonic mnemonic, OperandShape shape, boolean zeroPage) {
        return byForm[form(mnemonic, shape, zeroPage)];
    }

    @Override
    public @Nullable Opcode decode(int code) {
        return byCode[code & 0xFF];
    }

    @Override
    public boolean branchReaches(long distance) {
        return distance >= Byte.MIN_VALUE && distance <= Byte.MAX_VALUE;
    }

    @Override
    public void writeWord(int value, byte[] into, int at) {
        into[at] = (byte) value;
        into[at + 1] = (byte) (value >> 8);
    }

    @Override
    public void write(Opcode opcode, int operand, byte[] into, int at) {
        into[at] = (byte) opcode.code();
        if (opcode.mode().operandSize() == 1) {
            into[at + 1] = (byte) operand;
        } else if (opcode.mode().operandSize() == 2) {
            writeWord(operand, into, at + 1);
        }
    }

    @Override
    public Cycles cycles(Opcode opcode, int address, int operand) {
        if (opcode.mode() == Mode.RELATIVE) {
            int crossing = crossing(address + BRANCH_SIZE, operand);
            int taken = BRANCH_CYCLES + 1 + crossing;
            return opcode.mnemonic().flow() == Flow.JUMP
                    ? Cycles.between(taken, taken, crossing > 0)
                    : Cycles.branch(taken, BRANCH_CYCLES, crossing > 0);
        }
        // No index can carry a base that starts a page into the next.
        boolean mayCross = opcode.pagePenalty() && (opcode.mode() == Mode.INDIRECT_INDEXED || (operand & 0xFF) != 0);
        return Cycles.between(opcode.cycles(), opcode.cycles() + (mayCross ? 1 : 0), mayCross);
    }

    @Override
    public int decimalCycles(Mnemonic mnemonic) {
        return cmos && (mnemonic.name().equals("adc") || mnemonic.name().equals("sbc")) ? 1 : 0;
    }

    @Override
    public boolean misreadsPointer(Opcode opcode, long address) {
        return !cmos && opcode.mode() == Mode.ABSOLUTE_INDIRECT && (address & 0xFF) == 0xFF;
    }

    @Override
    public int longJumpSize(Mnemonic jump) {
        return jump.flow() == Flow.BRANCH ? BRANCH_SIZE + JMP_SIZE : JMP_SIZE;
    }

    @Override
    public void writeLongJump(Mnemonic jump, int target, byte[] into, int at) {
        int jmp = at + longJumpSize(jump) - JMP_SIZE;
        if (jump.flow() == Flow.BRANCH) {
            into[at] = (byte) (opcodes(jump).get(0).code() ^ OPPOSITE_CONDITION);
            into[at + 1] = JMP_SIZE;
        }
        into[jmp] = JMP;
        writeWord(target, into, jmp + 1);
    }

    @Override
    public Cycles longJumpCycles(Mnemonic jump, int address) {
        if (jump.flow() != Flow.BRANCH) {
            return Cycles.between(JMP_CYCLES, JMP_CYCLES, false);
        }
        int crossing = crossing(address + BRANCH_SIZE, address + BRANCH_SIZE + JMP_SIZE);
        return Cycles.branch(BRANCH_CYCLES + JMP_CYCLES, BRANCH_CYCLES + 1 + crossing, crossing > 0);
    }

    @Override
    public DispatchForm dispatch(int targetCount) {
        return cmos && targetCount <= MAX_WORD_TABLE
                ? new IndexedJump(this, targetCount)
                : new ReturnTrick(this, targetCount);
    }

    @Override
    public String toString() {
        return name;
    }

    private static int crossing(int from, int to) {
        return ((from ^ to) & 0xFF00) == 0 ? 0 : 1;
    }

    /** {@code asl; tax; jmp (table,x)}, then a word for each target. */
    private record IndexedJump(Cpu cpu, int count) implements DispatchForm {
        private static final byte[] CODE = HexFormat.of().parseHex("0AAA7C0000");
        private static final int CYCLES = 10;

        @Override
        public int codeSize() {
            return CODE.length;
        }

        @Override
        public int size() {
            return CODE.length + 2 * count;
        }

        @Override
        public void write(int address, int[] targets, byte[] into, int at) {
            System.arraycopy(CODE, 0, into, at, CODE.length);
            cpu.writeWord(address + CODE.length, into, at + 3);
            for (int i = 0; i < count; i++) {
                cpu.writeWord(targets[i], into, at + CODE.length + 2 * i);
            }
        }

        @Override
        public Cycles cycles(int address) {
            return Cycles.between(CYCLES, CYCLES, false);
        }
    }

    /** {@code tax; lda high,x; pha; lda low,x; pha; rts}, then the two halves of each target less one. */
    private record ReturnTrick(Cpu cpu, int count) implements DispatchForm {
        private static final byte[] CODE = HexFormat.of().parseHex("AABD000048BD00004860");
        private static final int CYCLES = 22;

        @Override
        public int codeSize() {
            return CODE.length;
        }

        @Override
        public int size() {
            return CODE.length + 2 * count;
        }

        @Override
        public void write(int address, int[] targets, byte[] into, int at) {
            System.arraycopy(CODE, 0, into, at, CODE.length);
            cpu.writeWord(address + CODE.length, into, at + 2);
            cpu.writeWord(address + CODE.length + count, into, at + 6);
            for (int i = 0; i < count; i++) {
                into[at + CODE.length + i] = (byte) ((targets[i] - 1) >> 8);
                into[at + CODE.length + count + i] = (byte) (targets[i] - 1);
            }
        }

        @Override
        public Cycles cycles(int address) {
            int high = address + CODE.length;
            int low = high + count;
            int crossings = crossing(high, high + count - 1) + crossing(low, low + count - 1);
            return Cycles.between(CYCLES, CYCLES + crossings, crossings > 0);
        }
    }
}
