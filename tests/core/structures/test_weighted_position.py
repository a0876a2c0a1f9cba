import pytest

from core.structures.weighted_position import FieldRangeError, WeightedPosition


def test_reference_values():
    position = WeightedPosition(1, 2, 3, 4)
    assert (position.phi(), position.weight) == (1125912791875585, -7)


@pytest.mark.parametrize("fields", [(1, 2, 3, 4), (0, 0, 0, 0), (65535,) * 4, (0, 65535, 0, 1)])
def test_phi_decodes_again(fields):
    assert WeightedPosition.from_phi(WeightedPosition(*fields).phi()) == fields


@pytest.mark.parametrize("field", "xych")
@pytest.mark.parametrize("value", [-1, 65536])
def test_a_field_out_of_range_is_an_error(field, value):
    position = WeightedPosition(1, 2, 3, 4)._replace(**{field: value})
    assert not position.has_phi
    with pytest.raises(FieldRangeError):
        position.phi()


@pytest.mark.parametrize("phi", [-1, 2**64])
def test_a_phi_out_of_range_is_an_error(phi):
    with pytest.raises(FieldRangeError):
        WeightedPosition.from_phi(phi)
