package playfield.assembler.view;

import java.util.BitSet;
import java.util.List;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.result.Liveness;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;

/** The Trace pass's liveness, by address. */
final class LivenessView implements Liveness {
    private final Passes passes;
    private final PointIndex points;

    LivenessView(Passes passes, PointIndex points) {
        this.passes = passes;
        this.points = points;
    }

    @Override
    public boolean isLive(SectionInfo temporary, Location location) {
        int point = points.at(location);
        return point >= 0 && passes.trace().isLive(temporary.index(), point);
    }

    @Override
    public List<Range> liveRanges(SectionInfo temporary) {
        var addresses = new BitSet();
        BitSet live = passes.trace().livePoints(temporary.index());
        for (int point = live.nextSetBit(0); point >= 0; point = live.nextSetBit(point + 1)) {
            int address = passes.addresses().ofPoint(point);
            if (address >= 0 && passes.program().chunk(point).isCode()) {
                addresses.set(address, address + passes.sizes().size(point));
            }
        }
        return Pool.of(addresses).ranges();
    }
}
