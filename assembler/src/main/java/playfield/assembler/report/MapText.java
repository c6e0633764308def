package playfield.assembler.report;

import static playfield.assembler.report.Columns.padded;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Storage;
import playfield.assembler.result.Build;
import playfield.assembler.result.Layout;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.result.Phases;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Notation;

/** The memory map as text. */
public final class MapText {
    private static final int KIND_WIDTH = 18;

    private final Layout layout;
    private final Phases phases;
    private final Banking banking;
    private final List<Phases.Stored> contents;
    private final Map<Integer, Phases.Stored> payloads = new HashMap<>();
    private final StringBuilder out = new StringBuilder("NGA memory map\n");
    private int nameWidth;

    private MapText(Build build) {
        layout = build.layout();
        phases = build.phases();
        contents = phases.storage();
        banking = build.target().banking();
        for (SectionInfo section : layout.byAddress()) {
            nameWidth = Math.max(nameWidth, section.fullName().length());
        }
        for (Phases.Stored stored : contents) {
            stored.section().ifPresent(section -> payloads.put(section.index(), stored));
        }
    }

    public static String of(Build build) {
        return new MapText(build).text();
    }

    private String text() {
        if (layout.rom().size() > 0) {
            out.append("\nrom: ").append(usage(layout.rom()));
        }
        phases.all().forEach(this::phase);
        if (banking.storage().exists()) {
            storage(banking.storage());
        }
        layout.devices().forEach(this::device);
        return out.toString();
    }

    private void phase(Phases.Info phase) {
        out.append("\nphase " + phase.name() + " (" + phase.index() + ")\n");
        out.append("  zero page: ").append(usage(phase.zeroPage()));
        out.append("  memory:    ").append(usage(phase.memory()));
        for (SectionInfo section : phase.byAddress()) {
            row(section, phase.held().contains(section));
        }
    }

    private void row(SectionInfo section, boolean isHeld) {
        String kind = section.kind().word()
                + (section.movable() ? " movable" : "")
                + (section.root() ? " root" : "")
                + (isHeld ? " kept" : "");
        out.append("  ").append(new Range(section.address(), section.address() + section.size() - 1));
        out.append("  ").append(padded(section.fullName(), nameWidth));
        out.append(' ').append(padded(kind, KIND_WIDTH));
        out.append(' ').append(runs(section.phases()));
        Phases.Stored payload = payloads.get(section.index());
        if (payload != null) {
            out.append("  waits in " + banking.storage().noun() + " " + payload.unit() + " at "
                    + Notation.address(payload.offset()) + " (" + payload.format() + ", " + payload.size() + " bytes)");
        }
        if (section.pane() >= 0) {
            out.append("  in pane " + banking.panes().get(section.pane()).name() + " (state "
                    + phases.state(section.pane()) + ")");
        }
        List<SectionInfo> sharers = layout.sharers(section);
        if (!sharers.isEmpty()) {
            out.append("  shares with");
            sharers.stream()
                    .sorted(Comparator.comparingInt(sharer -> sharer.phases().first()))
                    .forEach(sharer -> out.append(' ').append(sharer.name()));
        }
        out.append('\n');
    }

    /** Each run of consecutive Phases as one name, or as {@code first..last}. */
    private String runs(PhaseSet set) {
        var runs = new StringBuilder();
        for (int phase : set.toArray()) {
            String name = phases.all().get(phase).name();
            if (!set.contains(phase - 1)) {
                runs.append(runs.isEmpty() ? "" : ", ").append(name);
            } else if (!set.contains(phase + 1)) {
                runs.append("..").append(name);
            }
        }
        return runs.toString();
    }

    private void storage(Storage storage) {
        out.append("\nstorage\n");
        int end = contents.stream().mapToInt(Phases.Stored::size).sum();
        for (int unit = 0; unit < storage.units(); unit++) {
            int used = Math.max(0, Math.min(storage.unitSize(), end - unit * storage.unitSize()));
            out.append("  " + storage.noun() + " " + unit + ": " + usage(new Layout.Usage(used, storage.unitSize())));
            for (Phases.Stored stored : contents) {
                if (stored.unit() == unit) {
                    out.append("    ").append(new Range(stored.offset(), stored.offset() + stored.size() - 1));
                    out.append("  ").append(padded(stored.name(), nameWidth));
                    out.append(
                            stored.format().isEmpty() ? "" : " " + stored.format() + " (" + stored.size() + " bytes)");
                    out.append("  live ").append(runs(stored.live())).append('\n');
                }
            }
        }
    }

    private void device(Device device, List<SectionInfo> sections) {
        int used = sections.stream().mapToInt(SectionInfo::size).sum();
        out.append('\n').append(device.name()).append(": ");
        out.append(usage(new Layout.Usage(used, device.range().size() * device.width())));
        for (SectionInfo section : sections) {
            int last = section.address() + Math.max(1, section.size() / device.width()) - 1;
            out.append("  ").append(new Range(section.address(), last));
            out.append("  ").append(section.fullName()).append('\n');
        }
    }

    private static String usage(Layout.Usage usage) {
        return usage.used() + " of " + usage.size() + " bytes\n";
    }
}
