package playfield.emulator.os;

import static playfield.emulator.os.Documented.ATACHR;
import static playfield.emulator.os.Documented.CIOV;
import static playfield.emulator.os.Documented.CLOSE;
import static playfield.emulator.os.Documented.COLCRS;
import static playfield.emulator.os.Documented.EOL;
import static playfield.emulator.os.Documented.GET_BYTES;
import static playfield.emulator.os.Documented.IOCB;
import static playfield.emulator.os.Documented.OPEN;
import static playfield.emulator.os.Documented.PUT_BYTES;
import static playfield.emulator.os.Documented.READ;
import static playfield.emulator.os.Documented.ROWCRS;
import static playfield.emulator.os.Documented.WRITE;

/** One IOCB, used through CIOV. Each command gives its status. */
record Channel(Computer computer, int number) {
    static final int BUFFER = 0x3000;

    int open(String name, int mode, int parameter) {
        computer.pokeText(BUFFER, name + EOL);
        computer.poke(field(10), mode, parameter);
        return command(OPEN, 0);
    }

    /** Does what BASIC's GRAPHICS does: 16 more for no text window, and 32 more to keep the picture. */
    int graphics(int mode) {
        command(CLOSE, 0);
        return open("S:", READ | WRITE | ((mode & 0x30) ^ 0x10), mode & 0x0F);
    }

    int print(String text) {
        computer.pokeText(BUFFER, text);
        return command(PUT_BYTES, text.length());
    }

    int plot(int x, int y, int colour) {
        moveTo(x, y);
        return print(Character.toString(colour));
    }

    int locate(int x, int y) {
        moveTo(x, y);
        command(GET_BYTES, 0);
        return computer.atari.register("a");
    }

    int lineTo(int command, int x, int y, int colour) {
        moveTo(x, y);
        computer.poke(ATACHR, colour);
        return command(command, 0);
    }

    void moveTo(int x, int y) {
        computer.poke(ROWCRS, y);
        computer.pokeWord(COLCRS, x);
    }

    int command(int command, int length) {
        begin(command, length);
        return computer.finish();
    }

    void begin(int command, int length) {
        computer.poke(field(2), command);
        computer.pokeWord(field(4), BUFFER);
        computer.pokeWord(field(8), length);
        computer.begin(CIOV, 0, 16 * number, 0);
    }

    /** The bytes that the last command moved. */
    String moved() {
        return computer.text(BUFFER, computer.word(field(8)));
    }

    private int field(int offset) {
        return IOCB + 16 * number + offset;
    }
}
