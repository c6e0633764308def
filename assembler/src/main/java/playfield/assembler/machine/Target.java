package playfield.assembler.machine;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import playfield.assembler.cpu.Cpu;

/**
 * What a Project is built for.
 *
 * @param machine the model that the Project's {@code machine} line names, such as {@code 130xe} or {@code 800xl}
 * @param holders the hardware that {@code .root} may name
 */
public record Target(
        Cpu cpu,
        Container container,
        Optional<String> machine,
        List<Region> regions,
        Set<String> holders,
        Banking banking) {
    public static final int ZERO_PAGE_SIZE = 0x100;
    public static final int MEMORY_SIZE = 0x10000;

    private static final Set<String> ATARIS = Set.of("130xe", "800xl");

    public Target {
        regions = List.copyOf(regions);
        holders = Set.copyOf(holders);
    }

    /** Whether the program is for an Atari: its Project names one, or asks for one of the Atari's Containers. */
    public boolean isAtari() {
        return container != Container.RAW || machine.filter(ATARIS::contains).isPresent();
    }

    public Pool zeroPagePool() {
        BitSet addresses = addresses(Region.Kind.RAM);
        addresses.clear(ZERO_PAGE_SIZE, MEMORY_SIZE);
        return Pool.of(addresses);
    }

    /** The RAM above the zero page, spare RAM included. */
    public Pool generalPool() {
        BitSet addresses = addresses(Region.Kind.RAM);
        addresses.clear(0, ZERO_PAGE_SIZE);
        return Pool.of(addresses);
    }

    /** The RAM that is used only when there is no other room. */
    public Pool sparePool() {
        return Pool.of(addresses(Region.Kind.SPARE));
    }

    public Pool romPool() {
        return Pool.of(addresses(Region.Kind.ROM));
    }

    private BitSet addresses(Region.Kind kind) {
        var addresses = new BitSet(MEMORY_SIZE);
        for (Region region : regions) {
            if (region.kind() == kind) {
                addresses.set(region.range().first(), region.range().last() + 1);
            }
        }
        for (Region region : regions) {
            if (region.kind() != Region.Kind.SPARE && region.kind().compareTo(kind) > 0) {
                addresses.clear(region.range().first(), region.range().last() + 1);
            }
        }
        for (Window window : banking.windows()) {
            if (window.base() == Window.NO_STATE) {
                addresses.andNot(window.memory().addresses());
            }
        }
        return addresses;
    }
}
