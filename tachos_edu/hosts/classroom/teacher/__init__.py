"""The pages behind the teacher's secret."""
