"""Float arithmetic: points of the Mandelbrot set."""


def count_inside(size: int, step: float) -> int:
    inside = 0
    for row in range(size):
        for column in range(size):
            re = column * step - 1.5
            im = row * step - 1.0
            x = y = 0.0
            turns = 0
            while turns < 100 and x * x + y * y <= 4.0:
                x, y = x * x - y * y + re, 2.0 * x * y + im
                turns += 1
            if turns == 100:
                inside += 1
    return inside


print(count_inside(400, 0.005))
