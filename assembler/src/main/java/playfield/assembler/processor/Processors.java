package playfield.assembler.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playfield.assembler.cosmac.Rca1802;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.kimklone.KimKloneTable;

/** The processors that a Project may name. */
public final class Processors {
    private Processors() {}

    public static List<Cpu> all() {
        List<Cpu> all = new ArrayList<>(Cpus.all());
        all.add(KimKloneTable.CPU);
        all.add(Rca1802.CPU);
        return all;
    }

    /** The processor of a name, in either case. An Atari's is found without loading the others' tables. */
    public static Optional<Cpu> named(String name) {
        Optional<Cpu> usual = find(Cpus.all(), name);
        return usual.isPresent() ? usual : find(all(), name);
    }

    private static Optional<Cpu> find(List<Cpu> cpus, String name) {
        for (Cpu cpu : cpus) {
            if (cpu.name().equalsIgnoreCase(name)) {
                return Optional.of(cpu);
            }
        }
        return Optional.empty();
    }
}
