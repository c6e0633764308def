package playfield.assembler.emit;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import playfield.assembler.machine.Board;

/** A cartridge: a header, the Banks, and last the fixed part. */
final class Car {
    private static final int HEADER_SIZE = 16;

    private Car() {}

    static byte[] write(Contents contents, Board board) {
        int bankSize = Board.SWITCHED.size();
        byte[] rom = new byte[board.banks() * bankSize + board.fixed().size()];
        Arrays.fill(rom, (byte) 0xFF);
        contents.storage().copyInto(rom, 0);
        for (Contents.Part part : contents.banked()) {
            part.segment()
                    .bytes()
                    .copyInto(rom, part.state() * bankSize + part.segment().address() - Board.SWITCHED.first());
        }
        for (Contents.Part part : contents.memory()) {
            part.segment()
                    .bytes()
                    .copyInto(
                            rom,
                            board.banks() * bankSize
                                    + part.segment().address()
                                    - board.fixed().first());
        }
        int sum = 0;
        for (byte each : rom) {
            sum += each & 0xFF;
        }
        return ByteBuffer.allocate(HEADER_SIZE + rom.length)
                .put("CART".getBytes(StandardCharsets.US_ASCII))
                .putInt(board.type())
                .putInt(sum)
                .putInt(0)
                .put(rom)
                .array();
    }
}
