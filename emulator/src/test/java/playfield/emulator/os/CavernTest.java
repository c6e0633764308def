package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.emulator.input.Input;
import playfield.emulator.sound.Spectrum;
import playfield.emulator.tv.VideoStandard;

class CavernTest {
    private static final int FLYING = 1;
    private static final int CRASHED = 2;

    /** The scan line on which the cave's first row starts. */
    private static final int CAVE_TOP = 44;

    private static final int SHIP_COLUMN = 11;

    @Test
    void threeCrashesEndTheGameAndItStartsAgain() {
        var game = Example.start("cavern", VideoStandard.PAL);

        for (int ships = 2; ships >= 0; ships--) {
            game.computer().runUntilShown("HOLD FIRE");
            game.holdJoystick(Input.Joystick.UP, 3);
            game.holdJoystick(0, 1);
            game.computer().runUntil(() -> game.peek("state") == CRASHED);

            assertThat(game.peek("ships")).isEqualTo(ships);
            assertThat(Spectrum.loudness(game.listen(5))).isGreaterThan(1000);
        }

        game.computer().runUntilShown("GAME  OVER").runUntilShown("HOLD FIRE");
        assertThat(game.peek("ships")).isEqualTo(3);
        assertThat(game.peek("best")).isEqualTo(game.peek("score.score")).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 7})
    void aNewShipStartsInTheOpenOnEveryLevel(int level) {
        var game = Example.start("cavern", VideoStandard.PAL);
        game.holdJoystick(Input.Joystick.FIRE, 3);
        game.holdJoystick(0, 1);
        game.computer().runUntil(() -> game.peek("state") == CRASHED).poke(game.address("level"), level);
        game.computer().runUntilShown("HOLD FIRE");

        game.holdJoystick(Input.Joystick.FIRE, 3);
        game.holdJoystick(0, 20);

        assertThat(game.peek("state")).isEqualTo(FLYING);
        assertThat(game.computer().rows()).last().asString().contains("LEVEL " + (level + 1));
    }

    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void aPilotWhoLooksAheadLastsAndCatchesGems(VideoStandard video) {
        var game = Example.start("cavern", video);
        game.holdJoystick(Input.Joystick.FIRE, 3);

        int longestChain = 0;
        for (int frame = 0; frame < 1000 && game.peek("state") == FLYING; frame++) {
            game.holdJoystick(shouldClimb(game) ? Input.Joystick.FIRE : 0, 1);
            longestChain = Math.max(longestChain, game.peek("chain"));
        }

        assertThat(game.peek("level")).isPositive();
        assertThat(longestChain).isGreaterThan(2);
    }

    static boolean shouldClimb(Example game) {
        double speed = (short) game.computer().word(game.address("speed")) / 256.0;
        double middle = game.peek("altitude") + 3.5;
        return middle + 5 * speed + 7 * speed * Math.abs(speed) > CAVE_TOP + 8 * targetRow(game) + 4;
    }

    /** The row of a gem that is near; otherwise the middle of the tallest way through the next columns. */
    private static double targetRow(Example game) {
        int first = game.address("caveRows") + game.peek("column") + SHIP_COLUMN;
        int gem = game.address("GEM");
        double target = 0;
        int tallest = 0;
        int open = 0;
        int gemRow = -1;
        for (int row = 0; row < game.address("ROWS"); row++) {
            open++;
            for (byte tile : game.computer().bytes(first + 256 * row, 10)) {
                if (tile == gem) {
                    gemRow = row;
                } else if (tile != 0 && tile != gem + 1) {
                    open = 0;
                }
            }
            if (open > tallest) {
                tallest = open;
                target = row - (open - 1) / 2.0;
            }
        }
        return gemRow >= 0 && Math.abs(gemRow - target) < tallest / 2.0 ? gemRow : target;
    }
}
