package playfield.assembler.cpu;

import java.util.List;

/** The processors of the 6502 family that an Atari may have. */
public final class Cpus {
    public static final Cpu MOS_6502 = new Mos6502("6502", Mos6502Table.Variant.NMOS, List.of());
    public static final Cpu MOS_6502X = new Mos6502("6502x", Mos6502Table.Variant.UNDOCUMENTED, List.of());
    public static final Cpu WDC_65SC02 = new Mos6502("65sc02", Mos6502Table.Variant.CMOS, List.of());

    private Cpus() {}

    public static List<Cpu> all() {
        return List.of(MOS_6502, WDC_65SC02, MOS_6502X);
    }

    /** A 65SC02 with more instructions, whose mnemonics are numbered on from the family's. */
    public static Cpu extended65sc02(String name, List<Opcode> added) {
        return new Mos6502(name, Mos6502Table.Variant.CMOS, added);
    }
}
