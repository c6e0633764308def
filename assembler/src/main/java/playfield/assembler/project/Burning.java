package playfield.assembler.project;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Range;
import playfield.assembler.source.Span;
import playfield.assembler.targetfile.Encoding;

/** The target files that a Project asks for, and the memories that exist only in such files. */
public record Burning(List<Output> outputs, List<Device> devices) {
    /**
     * One target file.
     *
     * @param span null for one that the Project does not declare
     */
    public record Output(String name, @Nullable Span span, Encoding encoding, List<Part> parts) {}

    /**
     * Memory that goes into a file.
     *
     * @param device null for the CPU's memory
     * @param at the target address of the range's first byte
     * @param whole whether a file with no addresses starts at the range's start, and not at its first data
     */
    public record Part(@Nullable Device device, Range range, long at, boolean whole) {
        /** All of the CPU's memory, at its own addresses. */
        public static final Part MEMORY = new Part(null, new Range(0, 0xFFFF), 0, false);

        /** All of a device, at its own addresses, which double if it holds words. */
        public static Part of(Device device) {
            return new Part(device, device.range(), (long) device.range().first() * device.width(), true);
        }
    }

    /** The device among the names after a Section's {@code in}, or null. */
    public @Nullable Device deviceAmong(List<Span> names) {
        for (int i = 0; i < names.size(); i++) {
            for (Device device : devices) {
                if (device.name().equals(names.get(i).text())) {
                    return device;
                }
            }
        }
        return null;
    }
}
