package playfield.assembler.view;

import java.util.Arrays;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Chunk;
import playfield.assembler.result.Location;

/** The statement that holds each address. */
final class PointIndex {
    private final int[] points = new int[Target.MEMORY_SIZE];

    PointIndex(Passes passes) {
        Arrays.fill(points, -1);
        // Backwards, so that the first of the Temporaries on a byte is the one left there.
        for (int point = passes.program().pointCount() - 1; point >= 0; point--) {
            int address = passes.addresses().ofPoint(point);
            Chunk chunk = passes.program().chunk(point);
            if (address >= 0
                    && chunk.kind() != Chunk.Kind.END
                    && passes.program().device(chunk.section()) == null) {
                Arrays.fill(points, address, address + passes.sizes().size(point), point);
            }
        }
    }

    /** The point whose memory holds a location, or -1. */
    int at(Location location) {
        return location.address() >= 0 && location.address() < points.length ? points[location.address()] : -1;
    }
}
