package playfield.assembler.burn;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Device;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Notation;
import playfield.assembler.syntax.SectionSyntax;

/** Places the Sections of one device: the pinned first, then each other at the lowest address that will do. */
public final class DevicePlacer {
    private final Program program;
    private final Device device;
    private final Findings findings;
    private final BitSet taken = new BitSet();

    private DevicePlacer(Program program, Device device, Findings findings) {
        this.program = program;
        this.device = device;
        this.findings = findings;
    }

    /** The address of each Section that found a place in a device, by its index. */
    public static Map<Integer, Integer> place(Program program, Sizes sizes, Findings findings) {
        Map<Integer, Integer> addresses = new HashMap<>();
        for (Device device : program.project().burning().devices()) {
            List<Section> sections = new ArrayList<>(program.sections());
            sections.removeIf(
                    section -> !device.equals(program.device(section.index())) || !program.isPresent(section));
            sections.sort(Comparator.comparing(section -> !section.isPinned()));
            var placer = new DevicePlacer(program, device, findings);
            for (Section section : sections) {
                int length = sizes.size(section) / device.width();
                int at = placer.isData(section) ? placer.find(section, length) : -1;
                if (at >= 0) {
                    placer.taken.set(at, at + length);
                    addresses.put(section.index(), at);
                }
            }
        }
        return addresses;
    }

    private boolean isData(Section section) {
        String where = "`" + device.name() + "` is outside the CPU's memory, so ";
        SectionSyntax.Attributes attributes = section.attributes();
        if (section.isProc() || section.hasCode()) {
            findings.report(Code.NOT_FOR_DEVICE, section.span(), where + "it holds only data, and this has code");
            return false;
        } else if (section.isZeroPage()
                || attributes.regions().size() > 1
                || attributes.storage() != SectionSyntax.Storage.IN_PLACE) {
            findings.report(
                    Code.NOT_FOR_DEVICE, section.span(), where + "it goes with no `zeropage`, `stored` or second `in`");
            return false;
        }
        for (int point = section.first(); point < section.end() && device.width() > 1; point++) {
            Chunk chunk = program.chunk(point);
            if (chunk.kind() == Chunk.Kind.RESERVATION && !(chunk.operand() instanceof Term.Value)) {
                chunk.report(
                        findings, Code.NOT_FOR_DEVICE, "among words, a size is made of numbers and Constants only");
                return false;
            }
        }
        return true;
    }

    private int find(Section section, int length) {
        Section.Placement wanted = section.placement();
        int first = Math.max(device.range().first(), wanted.at());
        int last = Math.min(
                section.isPinned() ? wanted.at() : Integer.MAX_VALUE,
                device.range().last() + 1 - length);
        for (int at = first; at <= last; at = taken.nextClearBit(at + 1)) {
            int obstacle = taken.nextSetBit(at);
            if (at % wanted.align() == 0
                    && (wanted.within() == 0 || at % wanted.within() + length <= wanted.within())
                    && (obstacle < 0 || obstacle >= at + length)) {
                return at;
            }
        }
        findings.report(
                Code.FITS_NOWHERE,
                section.span(),
                "`" + section.name() + "` (" + Notation.count(length, device.width() > 1 ? "word" : "byte")
                        + ") finds no room " + (section.isPinned() ? "at " + Notation.address(wanted.at()) + " " : "")
                        + "in `" + device.name() + "`, " + device.range());
        return -1;
    }
}
