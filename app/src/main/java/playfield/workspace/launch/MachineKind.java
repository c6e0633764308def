package playfield.workspace.launch;

import java.util.Arrays;
import java.util.Optional;
import playfield.assembler.cosmac.Rca1802;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.kimklone.KimKloneTable;
import playfield.assembler.processor.Processors;

/** The machines that a program can run on. */
public enum MachineKind {
    ATARI_130XE("130xe", "130XE", ""),
    ATARI_800XL("800xl", "800XL", ""),
    /** A CPU and 64 KB of RAM. */
    BARE("bare", "Bare", ""),
    KIMKLONE("kimklone", "KimKlone", KimKloneTable.NAME),
    ELF("elf", "COSMAC Elf", Rca1802.NAME);

    private final String id;
    private final String label;
    private final String ownCpu;

    MachineKind(String id, String label, String ownCpu) {
        this.id = id;
        this.label = label;
        this.ownCpu = ownCpu;
    }

    /** The name on the command line, in a Project and in stored settings. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public boolean isAtari() {
        return this == ATARI_130XE || this == ATARI_800XL;
    }

    public boolean hasScreen() {
        return isAtari() || this == ELF;
    }

    /** The CPU that this machine alone has, if it is built around one. */
    Optional<Cpu> ownCpu() {
        return ownCpu.isEmpty() ? Optional.empty() : Processors.named(ownCpu);
    }

    /** The machine that is built around a CPU, if there is one. */
    static Optional<MachineKind> around(Cpu cpu) {
        return Arrays.stream(values())
                .filter(kind -> kind.ownCpu.equals(cpu.name()))
                .findFirst();
    }

    public static Optional<MachineKind> withId(String id) {
        return Arrays.stream(values())
                .filter(kind -> kind.id.equalsIgnoreCase(id))
                .findFirst();
    }
}
