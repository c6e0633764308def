package playfield.emulator.cpu;

import playfield.emulator.bus.Bus;

/** The CPUs that a machine can be built with. */
public enum CpuModel {
    NMOS_6502("6502"),
    CMOS_65SC02("65sc02");

    private final String id;

    CpuModel(String id) {
        this.id = id;
    }

    /** The name that a project and the command line use. */
    public String id() {
        return id;
    }

    public Cpu create(Bus bus) {
        return switch (this) {
            case NMOS_6502 -> new Nmos6502(bus);
            case CMOS_65SC02 -> new Cmos65sc02(bus);
        };
    }
}
