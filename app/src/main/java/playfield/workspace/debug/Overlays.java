package playfield.workspace.debug;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.AtariBanks;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Target;
import playfield.assembler.machine.Window;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.workspace.history.Mapping;

/**
 * Tells apart the Sections that take turns at an address, by Phase, by Bank or under the OS ROM. Each of their bytes
 * has a number of its own, its <i>site</i>, and tables are kept by site. In a program that overlays nothing, and in
 * the OS, a site is just the address.
 */
public final class Overlays {
    /** From here are the sites of the addresses at which something is switched in that has no source. */
    private static final int UNKNOWN = Target.MEMORY_SIZE;

    private final Optional<Build> program;
    private final List<SectionInfo> placed;
    private final IdentityHashMap<SectionInfo, Integer> shifts = new IdentityHashMap<>();
    private final NavigableMap<Integer, SectionInfo> byFirstSite = new TreeMap<>();
    private final BitSet lasting;
    private final int size;

    Overlays(Optional<Build> program) {
        this.program = program;
        placed = program.map(build -> build.layout().byAddress()).orElse(List.of());
        lasting = program.map(Overlays::lastingIn).orElseGet(BitSet::new);
        int next = UNKNOWN + Target.MEMORY_SIZE;
        for (SectionInfo section : placed) {
            if (section.bank() != Location.NO_BANK || !section.phases().contains(0) || needsOsOut(section)) {
                shifts.put(section, next - section.address());
                byFirstSite.put(next, section);
                next += section.size();
            }
        }
        size = next;
    }

    /** Bytes that are put in place once and that nothing overlays are there in every Phase, as a cartridge's are. */
    private static BitSet lastingIn(Build build) {
        var lasting = new BitSet();
        if (build.phases().currentPhaseAddress().isEmpty()) {
            return lasting;
        }
        List<SectionInfo> sections = build.layout().byAddress();
        sections.forEach(section -> lasting.set(section.index(), section.hasBytes()));
        build.phases()
                .storage()
                .forEach(stored -> stored.section().ifPresent(section -> lasting.clear(section.index())));
        for (int i = 0; i < sections.size(); i++) {
            SectionInfo section = sections.get(i);
            for (int j = i + 1;
                    j < sections.size() && section.contains(sections.get(j).address());
                    j++) {
                if (sections.get(j).bank() == section.bank()) {
                    lasting.clear(section.index());
                    lasting.clear(sections.get(j).index());
                }
            }
        }
        return lasting;
    }

    private static boolean needsOsOut(SectionInfo section) {
        return section.hasBytes() && Mapping.isUnderOs(section.address());
    }

    /** How many sites there are. */
    public int size() {
        return size;
    }

    /** The site of an address in a Section. */
    public int siteOf(SectionInfo section, int address) {
        return address + shifts.getOrDefault(section, 0);
    }

    public int siteOf(Emitted statement) {
        return siteOf(statement.section(), statement.address());
    }

    public int addressOf(int site) {
        SectionInfo section = overlayAt(site);
        return section == null ? site % Target.MEMORY_SIZE : site - siteOf(section, 0);
    }

    private @Nullable SectionInfo overlayAt(int site) {
        Map.Entry<Integer, SectionInfo> entry = byFirstSite.floorEntry(site);
        return entry == null ? null : entry.getValue();
    }

    /** The program's statement that holds a site. */
    Optional<Emitted> statementAt(int site) {
        SectionInfo section = overlayAt(site);
        if (section != null) {
            var location = new Location(
                    addressOf(site), section.bank(), section.phases().first());
            return program.flatMap(build -> build.code().at(location));
        }
        return program.filter(build -> site >= 0 && site < UNKNOWN)
                .flatMap(build -> build.code().at(Location.of(site)))
                .filter(statement -> !shifts.containsKey(statement.section()));
    }

    /** Whether the OS's source speaks of a site: its variables are always there, and its ROM is not. */
    boolean isOpenToOs(int site) {
        return site < UNKNOWN || !Mapping.isUnderOs(addressOf(site));
    }

    /** The site that each address leads to. */
    int[] sitesUnder(Mapping mapping) {
        int[] sites = new int[Target.MEMORY_SIZE];
        Arrays.setAll(sites, address -> address);
        for (SectionInfo section : placed) {
            if (!shifts.containsKey(section) && !shows(section, mapping)) {
                number(sites, section, UNKNOWN);
            }
        }
        for (int address = 0; address < sites.length; address++) {
            if (Mapping.isUnderOs(address)) {
                sites[address] = mapping.showsOs() ? address : UNKNOWN + address;
            }
        }
        for (SectionInfo section : placed) {
            if (shows(section, mapping)) {
                number(sites, section, siteOf(section, 0));
            }
        }
        return sites;
    }

    private static void number(int[] sites, SectionInfo section, int shift) {
        for (int address = section.address(); section.contains(address) && address < sites.length; address++) {
            sites[address] = address + shift;
        }
    }

    /** Whether the CPU would find a Section of the program at its address. */
    public boolean shows(SectionInfo section, Mapping mapping) {
        return isLoaded(section, mapping) && isSwitchedIn(section, mapping);
    }

    /** Whether it is in memory, be it in a Bank that is switched out. */
    public boolean isLoaded(SectionInfo section, Mapping mapping) {
        return section.phases().contains(phaseOf(mapping)) || lasting.get(section.index());
    }

    /** The running Phase. */
    public int phaseOf(Mapping mapping) {
        return program.orElseThrow().phases().numberedBy(mapping.phase());
    }

    private boolean isSwitchedIn(SectionInfo section, Mapping mapping) {
        if (section.bank() == Location.NO_BANK && Mapping.isUnderOs(section.address())) {
            // A reservation of the program's own may name either the ROM or the RAM.
            boolean isRom = section.span().file().id() instanceof SourceId.InLibrary && !section.hasBytes();
            return !mapping.isAtari() || (isRom ? mapping.showsOs() : !section.hasBytes() || !mapping.showsOs());
        }
        Banking banking = program.orElseThrow().target().banking();
        int shown = AtariBanks.shownAt(banking, section.address(), mapping.portB(), mapping.cartridgeBank());
        if (section.bank() == Location.NO_BANK || section.pane() < 0) {
            return shown == Window.NO_STATE;
        }
        return shown >= section.bank()
                && shown < section.bank() + banking.panes().get(section.pane()).members();
    }

    /** The Section of the program that a name is a place in. */
    Optional<SectionInfo> sectionOf(SymbolInfo symbol) {
        Span definition = symbol.definition();
        if (!symbol.isAddress() || definition == null) {
            return Optional.empty();
        }
        int address = (int) symbol.value().orElse(-1);
        return placed.stream()
                .filter(section -> section.contains(address) && section.module().equals(symbol.module()))
                .max(Comparator.comparing(section -> SourceLine.of(definition).isWithin(section.extent())));
    }
}
