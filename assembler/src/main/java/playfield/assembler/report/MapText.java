package playfield.assembler.report;

import static playfield.assembler.report.Columns.padded;

import java.util.List;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Range;
import playfield.assembler.result.Build;
import playfield.assembler.result.Layout;
import playfield.assembler.result.SectionInfo;

/** The memory map as text. */
public final class MapText {
    private static final int KIND_WIDTH = 18;

    private MapText() {}

    public static String of(Build build) {
        Layout layout = build.layout();
        var out = new StringBuilder("NGA memory map\n\n");
        if (layout.rom().size() > 0) {
            out.append("rom: ").append(usage(layout.rom())).append('\n');
        }
        out.append("phase ").append(layout.phase()).append(" (0)\n");
        out.append("  zero page: ").append(usage(layout.zeroPage()));
        out.append("  memory:    ").append(usage(layout.memory()));
        int nameWidth = 0;
        for (SectionInfo section : layout.byAddress()) {
            nameWidth = Math.max(nameWidth, section.fullName().length());
        }
        for (SectionInfo section : layout.byAddress()) {
            row(out, layout, section, nameWidth);
        }
        layout.devices().forEach((device, sections) -> device(out, device, sections));
        return out.toString();
    }

    private static void device(StringBuilder out, Device device, List<SectionInfo> sections) {
        int used = sections.stream().mapToInt(SectionInfo::size).sum();
        out.append('\n').append(device.name()).append(": ");
        out.append(usage(new Layout.Usage(used, device.range().size() * device.width())));
        for (SectionInfo section : sections) {
            int last = section.address() + Math.max(1, section.size() / device.width()) - 1;
            out.append("  ").append(new Range(section.address(), last));
            out.append("  ").append(section.fullName()).append('\n');
        }
    }

    private static void row(StringBuilder out, Layout layout, SectionInfo section, int nameWidth) {
        String kind = section.kind().word() + (section.movable() ? " movable" : "") + (section.root() ? " root" : "");
        out.append("  ").append(new Range(section.address(), section.address() + section.size() - 1));
        out.append("  ").append(padded(section.fullName(), nameWidth));
        out.append(' ').append(padded(kind, KIND_WIDTH));
        out.append(' ').append(layout.phase());
        List<SectionInfo> sharers = layout.sharers(section);
        if (!sharers.isEmpty()) {
            out.append("  shares with");
            for (SectionInfo sharer : sharers) {
                out.append(' ').append(sharer.name());
            }
        }
        out.append('\n');
    }

    private static String usage(Layout.Usage usage) {
        return usage.used() + " of " + usage.size() + " bytes\n";
    }
}
