package playfield.assembler.cpu;

import java.util.List;
import java.util.Optional;

/** The processors that a Project may name. */
public final class Cpus {
    public static final Cpu MOS_6502 = new Mos6502("6502", Mos6502Table.Variant.NMOS);
    public static final Cpu MOS_6502X = new Mos6502("6502x", Mos6502Table.Variant.UNDOCUMENTED);
    public static final Cpu WDC_65SC02 = new Mos6502("65sc02", Mos6502Table.Variant.CMOS);

    private Cpus() {}

    public static List<Cpu> all() {
        return List.of(MOS_6502, WDC_65SC02, MOS_6502X);
    }

    /** The processor of a name, in either case. */
    public static Optional<Cpu> named(String name) {
        for (Cpu cpu : all()) {
            if (cpu.name().equalsIgnoreCase(name)) {
                return Optional.of(cpu);
            }
        }
        return Optional.empty();
    }
}
