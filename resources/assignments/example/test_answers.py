import answers


def test_1():
    for n in range(10):
        assert answers.double(n) == 2 * n
